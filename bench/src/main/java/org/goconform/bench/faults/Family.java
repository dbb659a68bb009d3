package org.goconform.bench.faults;

import java.util.List;

/**
 * The faults in one part of the runtime.
 *
 * @param release the Go whose source the edits are written for
 * @param files those that are edited, below {@code GOROOT/src}
 * @param memoryRules the rules that look into memory
 * @param otherRules the rules on the same operations that see only what a program can
 */
record Family(
    String name,
    String release,
    List<String> files,
    List<String> memoryRules,
    List<String> otherRules,
    List<Fault> faults) {

  /**
   * An edit to every place in the files that has the text {@code at}.
   *
   * @param edit what stands there then, with {@code $0} for that text and {@code ON} for whether
   *     the fault is switched on. The faults of a family share one build, so an edit must leave the
   *     others their places
   */
  record Fault(String name, String at, String edit) {
    /** A statement that runs after {@code at}. */
    static Fault after(String name, String at, String statement) {
      return new Fault(name, at, "$0\nif ON { " + statement + " }");
    }

    /** A statement that runs before {@code at}. */
    static Fault before(String name, String at, String statement) {
      return new Fault(name, at, "if ON { " + statement + " }\n$0");
    }
  }
}
