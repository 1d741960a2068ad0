// The server turns away too many files unread, so say so before they are sent.
const form = document.getElementById("design-import");
const input = form.elements.files;
const status = form.querySelector("[role=status]");

input.addEventListener("change", () => {
  const { most } = input.dataset;
  const advice = `That is over ${most} files. Put them in a zip.`;
  input.setCustomValidity(input.files.length > Number(most) ? advice : "");
  input.reportValidity();
});
form.addEventListener("submit", () => (status.textContent = "Reading the files…"));
addEventListener("pageshow", () => (status.textContent = ""));
