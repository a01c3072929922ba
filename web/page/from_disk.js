// A browser runs no modules from a disk, so this plain script is all that can say why nothing happens.
if (location.protocol === "file:") {
    document.getElementById("progress")?.remove();
    document
        .getElementById("message")
        ?.replaceChildren(
            "This page must come from a web server. Upload its folder, or run “python3 -m http.server” in it.",
        );
}
