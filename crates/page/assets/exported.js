// Starts an exported page, whose address keeps the move that is shown.

const exported = new Replay(find(".replay"), (address) => history.replaceState(null, "", `#${address}`));
addEventListener("keydown", (event) => exported.press(event));
addEventListener("hashchange", () => exported.open(location.hash.slice(1)));
exported.open(location.hash.slice(1));
