package org.goconform.guest.driver;

import org.goconform.spec.runtime.Place;
import org.goconform.spec.runtime.Value;

/** A scalar variable whose address is never taken. A compiler would keep it out of memory too. */
final class Register implements Place {
  private Value value;

  Register(Value value) {
    this.value = value;
  }

  @Override
  public Value load() {
    return value;
  }

  @Override
  public void store(Value stored) {
    value = stored;
  }

  @Override
  public Place field(int position) {
    throw new IllegalStateException("a scalar has no fields");
  }

  @Override
  public Place element(long index) {
    throw new IllegalStateException("a scalar has no elements");
  }

  @Override
  public Value address() {
    throw new IllegalStateException("a register has no address");
  }
}
