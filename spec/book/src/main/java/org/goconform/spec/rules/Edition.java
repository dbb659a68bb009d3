package org.goconform.spec.rules;

/** Which goconform wrote a stored file. */
public final class Edition {
  /** It goes up when a seed gives other programs, or a program another verdict. */
  public static final long CURRENT = 2;

  /** That of the files which name none. */
  public static final long FIRST = 1;

  private Edition() {}
}
