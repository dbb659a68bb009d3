package org.goconform.properties.kit;

import org.goconform.spec.targets.Transcript;

/** An outcome other than the one that a law wants. */
public final class BrokenLaw extends AssertionError {
  private static final long serialVersionUID = 1;

  private final transient Transcript wanted;

  BrokenLaw(Transcript wanted) {
    super("want " + wanted.output().lines().toList() + " and " + wanted.ending());
    this.wanted = wanted;
  }

  public Transcript wanted() {
    return wanted;
  }
}
