package org.goconform.spec.syntax;

/** A fault in a Go file, or a construct outside the subset. */
public final class SourceError extends RuntimeException {
  private static final long serialVersionUID = 1;

  public SourceError(String file, int line, int column, String cause) {
    super(file + ":" + line + ":" + column + ": " + cause);
  }

  /** The cause for valid Go that goconform does not take. */
  public static String outside(String construct) {
    return construct + " is outside the Go subset that goconform runs";
  }
}
