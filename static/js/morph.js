// Morphs the server's live regions into the page without disturbing the reader.
(() => {
  const { all, toast } = Daybook;
  const eventOf = new Map();
  const isTick = (el) => el.type === "checkbox" || el.type === "radio";

  function isDirty(el) {
    if (isTick(el)) return el.checked !== el.defaultChecked;
    if (!el.options) return el.value !== el.defaultValue;
    const options = [...el.options];
    if (el.multiple) return options.some((o) => o.selected !== o.defaultSelected);
    return el.selectedIndex !== Math.max(0, options.findIndex((o) => o.defaultSelected));
  }

  // Match forms and controls by purpose, so that typing follows its row when a list shifts.
  function assignKeys(root) {
    const seen = {};
    for (const el of all("form, details, [hx-get], input, select, textarea", root)) {
      let key = el.getAttribute("id");
      if (!key && el.matches("form")) {
        const hidden = all("[type=hidden]:not([name^=csrf], [name=idempotency_key], [name$=revision])", el);
        key = el.getAttribute("action") + hidden.map((input) => input.value);
      }
      if (!key && el.matches("details")) key = el.querySelector("form")?.getAttribute("action");
      const owner = el.parentNode.closest("form, [id]");
      key ||= [owner.morphKey || owner.id, el.name, isTick(el) && el.value];
      // htmx binds an element's address once, so a new address needs a new element.
      key += [el.tagName, el.getAttribute("hx-get"), el.getAttribute("hx-post")];
      el.morphKey = key + (seen[key] = (seen[key] || 0) + 1);
    }
  }

  function morph(region, fresh) {
    const news = (el) => el.id + el.textContent.replace(/\s+/g, " ");
    const dirty = all("input, select, textarea", region).filter(isDirty);
    const picks = dirty.map((el) => [el, el.checked, [...(el.selectedOptions || [])].map((o) => o.value)]);
    const told = all("[data-announce]", region).map(news);
    const focused = document.activeElement;
    assignKeys(region);
    assignKeys(fresh);
    morphdom(region, fresh, {
      getNodeKey: (node) => node.morphKey || node.getAttribute?.("id"),
      onBeforeNodeDiscarded: (node) => !node.isProblem,
      onBeforeElUpdated(from, to) {
        if (from.matches("details")) to.open = from.open;
        if (from.name === "idempotency_key") return false;
        if (from.matches("[name$=revision]")) return !dirty.some((el) => el.form === from.form);
        if (from.matches("[aria-invalid], [aria-busy]")) {
          for (const { name, value } of from.attributes) if (/^aria-/.test(name)) to.setAttribute(name, value);
        }
        if (!dirty.includes(from) || from.options) return true;
        if (from.matches("textarea, [type=file]")) return false;
        to.value = from.value;
      },
    });
    for (const [el, checked, values] of picks) {
      if (isTick(el)) el.checked = checked;
      for (const option of el.options || []) option.selected = values.includes(option.value);
    }
    htmx.process(region);
    Daybook.enhance();
    if (focused !== document.activeElement) focused.focus({ preventScroll: true });
    for (const el of all("[data-announce]", region)) {
      if (!told.includes(news(el))) toast(el.textContent, "visually-hidden");
    }
  }

  Daybook.apply = (html, event) => {
    for (const fresh of [...Daybook.make("template", { innerHTML: html }).content.children]) {
      const region = document.getElementById(fresh.id);
      if (fresh.matches("[data-toast]")) toast(fresh.textContent);
      else if (region && !(event < eventOf.get(fresh.id))) {
        eventOf.set(fresh.id, event);
        morph(region, fresh);
      }
    }
    Daybook.watch();
  };
})();
