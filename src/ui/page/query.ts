/** What an address says, by name, whether in its query or in its fragment. */
export type LinkParameters = Readonly<Record<string, string>>;

/** Parameters whose values keep their letter case. */
const VERBATIM = ['seed', 'run'];
const OF_PAGE = ['seed', 'mode', 'search', 'view'];
/** Servers refuse a long query. */
const IN_FRAGMENT = ['map', 'fight'];

/** Reads a query as people type it: letter case does not matter, and an empty value is no value. */
export function parametersIn(href: string): LinkParameters {
  const { searchParams, hash } = new URL(href);
  const query = [...searchParams].map(([typed, value]) => {
    const name = typed.trim().toLowerCase();
    return [name, VERBATIM.includes(name) ? value : value.trim().toLowerCase()];
  });
  const fragment = [...new URLSearchParams(hash.slice(1))].filter(([name]) => IN_FRAGMENT.includes(name));
  return Object.fromEntries([...query, ...fragment].filter(([, value]) => value.trim() !== ''));
}

/** The same page as `href`, with just these parameters. */
export function hrefWith(href: string, parameters: LinkParameters): string {
  const [url, query, fragment] = [new URL(href), new URLSearchParams(), new URLSearchParams()];
  for (const [name, value] of Object.entries(parameters))
    (IN_FRAGMENT.includes(name) ? fragment : query).set(name, value);
  url.search = `${query}`.replaceAll('%2C', ',');
  url.hash = `${fragment}`;
  return url.href;
}

/** Leaves out each name that has no value. */
export function parametersFrom(
  values: Readonly<Record<string, string | number | null | undefined>>,
): LinkParameters {
  const given = Object.entries(values).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, `${value}`]));
}

/** The parameters that belong to the mode, rather than to the page. */
export function ofMode(parameters: LinkParameters): LinkParameters {
  return Object.fromEntries(Object.entries(parameters).filter(([name]) => !OF_PAGE.includes(name)));
}
