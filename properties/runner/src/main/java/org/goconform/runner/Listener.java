package org.goconform.runner;

import java.util.List;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;

/** Hears of a run while it goes on. Calls come from several threads, one at a time. */
public interface Listener {
  Listener NONE = new Listener() {};

  /**
   * How far the run is.
   *
   * @param finished results that are final, out of {@code total}
   * @param programs run so far on all targets, shrinking included
   * @param rule one that is being worked on
   */
  record Progress(int finished, int total, long programs, String rule) {}

  /** Called often. */
  default void progress(Progress progress) {}

  /** A fault has been shrunk. In a hunt this comes long before its result. */
  default void found(Finding finding) {}

  /** A try has been examined on every target, in the order of the targets. */
  default void compared(String rule, String source, List<Examination> byTarget) {}

  /** A result is final. The order varies from run to run; that of the report does not. */
  default void finished(Result result) {}
}
