// Shows how a world's upload is going, and stops a file that is too large before it is sent.

document.addEventListener("change", ({ target }) => {
  const { mostBytes, tooLarge } = target.dataset;
  if (!mostBytes) return;
  target.classList.remove("is-invalid"); // That was about the last file.
  target.form.querySelector(".invalid-feedback")?.remove();
  target.setCustomValidity(target.files[0]?.size > Number(mostBytes) ? tooLarge : "");
  target.reportValidity();
});

document.addEventListener("htmx:beforeSend", ({ target, detail }) => {
  if (target.id !== "world-upload") return;
  const bar = target.querySelector("progress");
  const status = target.querySelector("[role=status]");
  bar.value = 0;
  status.textContent = "Uploading…";
  detail.xhr.upload.addEventListener("progress", ({ loaded, total }) => {
    bar.value = loaded / total;
  });
  detail.xhr.upload.addEventListener("load", () => {
    bar.removeAttribute("value");
    status.textContent = "Reading the world…";
  });
});
