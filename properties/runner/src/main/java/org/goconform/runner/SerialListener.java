package org.goconform.runner;

import java.util.List;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;

/** Lets one thread at a time through to a listener. */
final class SerialListener implements Listener {
  private final Listener listener;

  SerialListener(Listener listener) {
    this.listener = listener;
  }

  @Override
  public synchronized void progress(Progress progress) {
    listener.progress(progress);
  }

  @Override
  public synchronized void found(Finding finding) {
    listener.found(finding);
  }

  @Override
  public synchronized void compared(String rule, String source, List<Examination> byTarget) {
    listener.compared(rule, source, byTarget);
  }

  @Override
  public synchronized void finished(Result result) {
    listener.finished(result);
  }
}
