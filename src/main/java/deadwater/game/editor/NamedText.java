package deadwater.game.editor;

/** A file on its way into a host that has no folder, or out of it. */
public record NamedText(String name, String text) {}
