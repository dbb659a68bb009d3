package org.goconform.spec.syntax;

/** How large a program may be. Past these, the parser and the checker refuse it. */
public final class SourceLimits {
  /** Characters in a file. */
  public static final int LENGTH = 8 << 20;

  /** Characters in a name. */
  public static final int NAME = 1000;

  /** Levels in the syntax tree; each operator of a chain makes one. */
  public static final int DEPTH = 400;

  /** What to tell of a program that passes {@link #DEPTH}. */
  public static final String TOO_DEEP = "the program is nested more than " + DEPTH + " levels deep";

  private SourceLimits() {}
}
