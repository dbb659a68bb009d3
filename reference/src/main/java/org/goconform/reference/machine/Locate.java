package org.goconform.reference.machine;

import org.goconform.spec.runtime.Place;

/** A compiled expression that stands for a place. */
public interface Locate {
  Place locate(Frame frame);
}
