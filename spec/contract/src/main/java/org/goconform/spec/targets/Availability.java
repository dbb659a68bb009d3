package org.goconform.spec.targets;

/**
 * Whether a target can run on this machine.
 *
 * @param detail what was found if it is usable, and otherwise how to get it
 */
public record Availability(boolean usable, String detail) {
  public static Availability found(String what) {
    return new Availability(true, what);
  }

  public static Availability missing(String howToGet) {
    return new Availability(false, howToGet);
  }
}
