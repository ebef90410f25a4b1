// Listens to the campaign's stream and refetches the regions that it names.
(() => {
  const { all, on } = Daybook;
  const page = document.body.dataset;
  const banner = document.getElementById("cut-off");
  const stale = new Set();
  let after = Number(page.event);
  let source, watched, ready, fetching, streamTimer, retryTimer;

  const topics = () => [...new Set(all("[data-topics]").flatMap((el) => el.dataset.topics.split(" ")))].sort().join();

  function show(reachable) {
    if (!page.stream) return;
    page.live = !reachable ? "off" : ready ? "on" : "polling";
    banner.hidden = reachable;
  }

  // The write that shut us out of this page, such as leaving the campaign, names a better one.
  function reload() {
    if (Daybook.leaving || all("form[aria-busy]").length) setTimeout(reload, 500);
    else location.reload();
  }

  async function refresh(names = "") {
    for (const name of names.split(" ")) if (name) stale.add(name);
    if (fetching || !stale.size || document.hidden) return;
    const asked = stale.has("*") ? "*" : [...stale].join(" ");
    const abort = new AbortController();
    fetching = setTimeout(() => abort.abort(), 15000);
    clearTimeout(retryTimer);
    stale.clear();
    let delay = 0;
    try {
      const headers = { "Daybook-Topics": asked };
      const answer = await fetch(location.href, { headers, cache: "no-store", redirect: "manual", signal: abort.signal });
      // A redirect has status 0.
      if ([0, 403, 404].includes(answer.status)) return reload();
      if (!answer.ok) throw new Error(answer.status);
      const event = Number(answer.headers.get("Daybook-Event"));
      Daybook.apply(await answer.text(), event);
      if (asked === "*") after = event;
      if (!ready && !banner.hidden) connect();
      show(true);
    } catch {
      for (const name of asked.split(" ")) stale.add(name);
      show(false);
      delay = 3000;
    }
    clearTimeout(fetching);
    fetching = null;
    retryTimer = setTimeout(refresh, delay);
  }

  function disconnect() {
    source?.close();
    ready = false;
    clearTimeout(streamTimer);
  }

  // A plain request tells a broken stream from a server that is down.
  function lost() {
    const polling = page.live === "polling";
    disconnect();
    refresh("*");
    streamTimer = setTimeout(connect, polling ? 12000 : 1000);
  }

  function expect(within) {
    clearTimeout(streamTimer);
    streamTimer = setTimeout(lost, within);
  }

  function connect() {
    disconnect();
    if (!page.stream || document.hidden) return;
    watched = topics();
    source = new EventSource(`${page.stream}after=${after}&topics=${encodeURIComponent(watched)}`);
    expect(3000);
    source.onerror = lost;
    source.addEventListener("gone", reload);
    for (const type of ["ready", "ping", "changed"]) {
      source.addEventListener(type, ({ data, lastEventId }) => {
        ready = true;
        expect(45000);
        if (type === "ready") show(true);
        // Safe before the refresh ends: its topics stay stale until one succeeds.
        if (type === "changed") after = Number(lastEventId) || after;
        refresh(type === "changed" ? data : "");
      });
    }
  }

  Daybook.refresh = refresh;
  Daybook.watch = () => ready && topics() !== watched && connect();
  on("visibilitychange", connect);
  addEventListener("online", connect);
  connect();
})();
