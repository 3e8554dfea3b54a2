// A user's own server does not tell Browser of our guide and style, so its settings do.
const pages = new URL(".", location.href).href;
const settings = JSON.parse(localStorage.getItem("neo4j.settings") || "{}");
settings.initCmd = `:style ${pages}style.grass; :play ${pages}guide.html`;
localStorage.setItem("neo4j.settings", JSON.stringify(settings));
location.replace("../" + location.search);
