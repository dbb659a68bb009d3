package org.goconform.reference.eval;

import org.goconform.spec.runtime.Place;

/** A compiled expression that stands for a place. */
interface Locate {
  Place locate(Frame frame);
}
