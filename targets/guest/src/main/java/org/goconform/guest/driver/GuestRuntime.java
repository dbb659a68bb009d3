package org.goconform.guest.driver;

import org.goconform.spec.runtime.Channels;
import org.goconform.spec.runtime.GoRuntime;
import org.goconform.spec.runtime.Interfaces;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.Memory;
import org.goconform.spec.runtime.Pointers;
import org.goconform.spec.runtime.Probes;
import org.goconform.spec.runtime.Slices;
import org.goconform.spec.runtime.Strings;

/** One program's run on a {@link Driver}. */
record GuestRuntime(
    Memory memory, Strings strings, Slices slices, Maps maps, Probes probes, Runnable onClose)
    implements GoRuntime {

  GuestRuntime(Driver driver, Runnable onClose) {
    this(new Values(driver), onClose);
  }

  private GuestRuntime(Values values, Runnable onClose) {
    this(
        new GuestMemory(values),
        new GuestStrings(values),
        new GuestSlices(values),
        new GuestMaps(values),
        new GuestProbes(values),
        onClose);
  }

  @Override
  public void close() {
    onClose.run();
  }

  @Override
  public Pointers pointers() {
    throw new UnsupportedOperationException("PENDING");
  }

  @Override
  public Channels channels() {
    throw new UnsupportedOperationException("PENDING");
  }

  @Override
  public Interfaces interfaces() {
    return new GuestInterfaces(memory);
  }
}
