// The language switch. The choice is a cookie, as the server writes most of the words.

const YEAR = 365 * 24 * 3600;

for (const select of document.querySelectorAll("select[data-language]")) {
  if (!(select instanceof HTMLSelectElement)) continue;
  select.addEventListener("change", () => {
    // biome-ignore lint/suspicious/noDocumentCookie: the newer way needs HTTPS
    document.cookie = `homestretch_language=${select.value}; Max-Age=${YEAR}; Path=/; SameSite=Lax`;
    location.reload();
  });
}
