// Sends each write once, and shows its answer, refusal or loss.
(() => {
  const { all, on, make, toast, dialog } = Daybook;
  const cancel = (event) => event.preventDefault();
  let problems = 0;

  function renewKeys(root) {
    for (const input of all("[name=idempotency_key]", root)) {
      input.value = [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(16).padStart(8, 0)).join("");
    }
  }

  function problemOf(xhr) {
    if (!xhr.status) return { detail: "The server didn't answer. Check your connection; it is safe to try again." };
    try {
      return JSON.parse(xhr.responseText);
    } catch {
      return { detail: `That didn't work (error ${xhr.status}). Reload and try again.` };
    }
  }

  function showProblem(form, { detail, errors }) {
    const line = (className, textContent) => {
      const el = make("p", { className, textContent, id: `problem-${++problems}`, problem: true });
      el.dataset.problem = "";
      el.setAttribute("role", "alert");
      return el;
    };
    const rest = [];
    for (const [name, messages] of Object.entries(errors || {})) {
      const text = [messages].flat().join(" ");
      const control = all("[name]:not([type=hidden], button)", form).find((el) => el.name === name && el.offsetParent);
      if (!control) {
        rest.push(text);
        continue;
      }
      const error = (control.closest(".field") || form).appendChild(line("error full", text));
      control.setAttribute("aria-invalid", true);
      control.setAttribute("aria-describedby", `${error.id} ${control.id}-help`);
    }
    const [first] = all("[aria-invalid]", form);
    first?.focus();
    const text = rest.join(" ") || (!first && detail);
    if (!text) return;
    if (!form.isConnected || form.matches(".one-button")) return toast(text, "bad");
    form.prepend(line("notice bad full", text));
    form.firstChild.scrollIntoView({ block: "nearest" });
  }

  function finish(form, xhr) {
    const again = form.queued?.shift();
    form.removeAttribute("aria-busy");
    for (const el of all("[data-problem]", form)) el.remove();
    for (const el of all("[aria-invalid]", form)) el.removeAttribute("aria-invalid");
    const redirect = xhr.getResponseHeader("HX-Redirect");
    if (redirect) {
      // The key stays, so a click while the next page loads is only a replay.
      const samePage = new URL(redirect, location).href.split("#")[0] === location.href.split("#")[0];
      location.href = redirect;
      if (samePage && redirect.includes("#")) location.reload();
    } else if (xhr.status >= 200 && xhr.status < 300) {
      HTMLFormElement.prototype.reset.call(form);
      renewKeys(form);
      if (dialog.contains(form)) dialog.close();
      Daybook.apply(xhr.responseText, Number(xhr.getResponseHeader("Daybook-Event") ?? NaN));
      again?.click();
    } else {
      form.queued = [];
      showProblem(form, problemOf(xhr));
    }
  }

  on("click", (event) => {
    const button = event.target.closest("[hx-post] button:not([type=button], [data-repeatable])");
    if (button && event.detail > 1) cancel(event);
  }, true);

  on("submit", (event) => {
    const { target: form, submitter } = event;
    const busy = form.hasAttribute("aria-busy");
    const question = submitter?.dataset.confirm || form.dataset.confirm;
    if (busy && submitter?.matches("[data-repeatable]")) (form.queued ||= []).push(submitter);
    if (busy || (question && !confirm(question))) {
      cancel(event);
      event.stopPropagation();
    }
  }, true);

  on("htmx:configRequest", ({ detail }) => {
    // htmx 1.7 misses the clicked button in Safari, and under an icon.
    const button = detail.triggeringEvent?.submitter;
    if (button?.name) detail.parameters[button.name] = button.value;
    detail.path = button?.getAttribute("formaction") || detail.path;
    detail.timeout = detail.target.matches("[enctype]") ? 0 : 30000;
  });

  // Listen on the request itself: a refresh may remove the form before its answer comes.
  on("htmx:beforeSend", ({ target: el, detail: { xhr, target } }) => {
    if (el === target && el.matches("form[hx-post]")) {
      el.setAttribute("aria-busy", true);
      xhr.addEventListener("loadend", () => finish(el, xhr));
      el.addEventListener("htmx:beforeOnLoad", (event) => event.target === el && cancel(event));
    } else {
      const report = () => (!xhr.status || xhr.status >= 400) && toast(problemOf(xhr).detail, "bad");
      for (const type of ["load", "error", "timeout"]) xhr.addEventListener(type, report);
    }
  });

  // Going back may restore a page whose keys were used.
  addEventListener("pageshow", () => renewKeys(document));
})();
