/** The row of a name that comes from the worker or a recording, which may name content that is gone. */
export function rowIn<Row>(table: Readonly<Record<string, Row>>, name: string): Row | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** Content that has been removed from the game has its name as its title. */
export function titleIn(table: Readonly<Record<string, { title: string }>>, name: string): string {
  return rowIn(table, name)?.title ?? name;
}
