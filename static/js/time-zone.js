// Chooses the browser's own time zone, where a form offers it.
for (const select of document.querySelectorAll("[data-guess-zone]")) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  for (const option of select.options) if (option.value === timeZone) select.value = timeZone;
}
