/** An old recording may name a piece of content that is gone, which goes by its bare name. */
export function titleIn(table: Readonly<Record<string, { title: string }>>, name: string): string {
  return Object.hasOwn(table, name) ? table[name].title : name;
}
