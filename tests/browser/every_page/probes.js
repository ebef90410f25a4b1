// Runs in the page, beside axe-core. Each probe lists what it finds wrong.
window.probes = (() => {
  const dialog = () => document.querySelector("dialog[open]");
  const all = (selector) => [...(dialog() || document).querySelectorAll(selector)];
  const words = (node) => node.textContent.replace(/\s+/g, " ").trim();
  const describe = (el) => `<${el.localName} class="${el.getAttribute("class") || ""}"> ${words(el).slice(0, 30) || el.name}`;

  function isInSentence(link) {
    if (getComputedStyle(link).display !== "inline") return false;
    let line = link;
    while (getComputedStyle(line).display === "inline") line = line.parentNode;
    const flows = (node) => !(node instanceof Element) || getComputedStyle(node).display === "inline";
    return [...line.childNodes].some((node) => flows(node) && !node.contains(link) && /\p{L}/u.test(words(node)));
  }

  return {
    unfold() {
      for (const details of all("details")) details.open = true;
    },

    erase(pattern) {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(new RegExp(pattern, "g"), "");
    },

    overflow() {
      const frame = dialog() || document.documentElement;
      if (frame.scrollWidth <= frame.clientWidth) return [];
      const sticksOut = (el) => el.getBoundingClientRect().right > frame.clientWidth + 1;
      return [`scrolls sideways to ${frame.scrollWidth} px: ${all("*").filter(sticksOut).slice(-1).map(describe)}`];
    },

    smallTargets(least) {
      return all("a[href]:not(.skip), button, input, select, textarea, summary").flatMap((control) => {
        const { width, height } = (control.closest("label") || control).getBoundingClientRect();
        const isFine = !width || Math.round(Math.min(width, height)) >= least || (control.href && isInSentence(control));
        return isFine ? [] : [`${describe(control)} is ${Math.round(width)} by ${Math.round(height)} px`];
      });
    },

    async violations(options) {
      const { violations } = await axe.run(dialog() || document, { ...options, preload: false, resultTypes: ["violations"] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`);
    },
  };
})();
