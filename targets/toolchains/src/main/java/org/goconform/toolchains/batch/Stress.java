package org.goconform.toolchains.batch;

import java.util.List;
import org.goconform.spec.targets.Transcript;

/**
 * A second way to run each binary, under a condition that any run may meet and few do. A fault that
 * needs the condition then shows every time.
 */
public interface Stress {
  /** Like {@link Toolchain#run}. */
  List<Transcript> run(Workspace workspace, Markers markers);

  /** Lines that name the condition, and say how to have it with the implementation's own tools. */
  String byHand();
}
