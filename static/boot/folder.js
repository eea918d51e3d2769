/** A host may serve the page at `/folder`, where every relative address would lead outside the folder. */
export function addMissingSlash() {
  const { pathname, search, hash } = location;
  // Going there would loop on a host that takes the slash off again.
  if (!/\/(index)?$|\.html?$/i.test(pathname)) history.replaceState(history.state, "", `${pathname}/${search}${hash}`);
}
