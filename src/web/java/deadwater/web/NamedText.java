package deadwater.web;

/** A file on its way into the page or out of it. */
record NamedText(String name, String text) {}
