export const isLocal = (address: string): boolean =>
  /^(localhost|127\..*|\[::1\])$/.test(new URL(address).hostname);

/** The addresses at which other devices can open this page. Failing any, it is this page's own. */
export async function pageAddresses(): Promise<string[]> {
  const own = location.origin + location.pathname;
  if (!isLocal(own)) return [own];
  const told = await fetch('./addresses.json')
    .then((response) => response.json() as Promise<string[]>)
    .catch(() => []);
  const others = told.filter((address) => !isLocal(address));
  return others.length > 0 ? others : [own];
}
