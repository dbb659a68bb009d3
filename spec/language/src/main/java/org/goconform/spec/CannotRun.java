package org.goconform.spec;

/** Bad input or a missing tool. The message is for the user, and the exit status is 2. */
public class CannotRun extends RuntimeException {
  private static final long serialVersionUID = 1;

  public CannotRun(String message) {
    super(message);
  }

  public CannotRun(String message, Throwable cause) {
    super(message, cause);
  }
}
