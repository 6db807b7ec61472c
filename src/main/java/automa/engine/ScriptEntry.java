package automa.engine;

/** What the player does just before a turn of a trace. */
public record ScriptEntry(int turn, Input input) {}
