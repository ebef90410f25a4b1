// Opens a star in the dialog, and moves between stars with the arrow keys.
(() => {
  const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const placeOf = (star) => star.querySelector(".reach").getBoundingClientRect();

  // htmx 1.7 fetches for a link inside an SVG, but doesn't stop the browser from following it too.
  document.addEventListener("click", (event) => event.target.closest("a.star") && event.preventDefault());

  document.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || event.metaKey || !event.target.matches("a.star")) return;
    const [across, down] = direction;
    const from = placeOf(event.target);
    const ahead = [...document.querySelectorAll("a.star")].flatMap((star) => {
      const to = placeOf(star);
      const [x, y] = [to.x - from.x, to.y - from.y];
      const [along, aside] = [x * across + y * down, Math.abs(x * down + y * across)];
      // Sideways means another column, not the lean of the next row.
      return along > (across ? from.width / 2 : 1) ? [{ star, distance: along + 2 * aside }] : [];
    });
    if (!ahead.length) return;
    event.preventDefault();
    ahead.sort((a, b) => a.distance - b.distance)[0].star.focus();
  });
})();
