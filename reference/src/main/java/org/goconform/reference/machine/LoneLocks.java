package org.goconform.reference.machine;

import org.goconform.reference.values.Values;
import org.goconform.spec.runtime.Memory;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.types.Basic;
import org.goconform.spec.values.Value;

/**
 * Locks on a runtime without goroutines. Each count lies in its variable, and no wait ever ends.
 */
record LoneLocks(Memory memory) implements Locks {
  @Override
  public void lock(Value pointer) {
    await(pointer);
    add(pointer, 1);
  }

  @Override
  public boolean tryLock(Value pointer) {
    return add(pointer, 0) == 0 && add(pointer, 1) == 1;
  }

  @Override
  public boolean unlock(Value pointer) {
    return add(pointer, 0) != 0 && add(pointer, -1) == 0;
  }

  @Override
  public long add(Value pointer, long delta) {
    Place place = memory.deref(Basic.INT32, pointer);
    int count = (int) (((Value.Int) place.load()).value() + delta);
    place.store(Values.of(count));
    return count;
  }

  @Override
  public void await(Value pointer) {
    if (add(pointer, 0) != 0) {
      throw Run.deadlock();
    }
  }
}
