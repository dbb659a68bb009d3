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
    Memory memory,
    Strings strings,
    Slices slices,
    Maps maps,
    Interfaces interfaces,
    Channels channels,
    Pointers pointers,
    Probes probes,
    Runnable onClose)
    implements GoRuntime {

  static GuestRuntime open(Driver driver, Runnable onClose) {
    Values values = new Values(driver);
    GuestMemory memory = new GuestMemory(values);
    return new GuestRuntime(
        memory,
        new GuestStrings(values),
        new GuestSlices(values),
        new GuestMaps(values),
        new GuestInterfaces(values, memory),
        new GuestChannels(values),
        new GuestPointers(values),
        new GuestProbes(values),
        onClose);
  }

  @Override
  public void close() {
    onClose.run();
  }
}
