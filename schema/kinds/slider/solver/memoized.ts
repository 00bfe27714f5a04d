/** Builds each table on first use and keeps it. */
export function memoized<Table>(build: (key: number) => Table): (key: number) => Table {
  const built = new Map<number, Table>();
  return (key) => {
    if (!built.has(key)) built.set(key, build(key));
    return built.get(key) as Table;
  };
}
