package org.goconform.guest.driver;

import org.goconform.spec.runtime.Interfaces;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.Memory;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** PENDING: method tables. */
record GuestInterfaces(Memory memory) implements Interfaces {
  @Override
  public Value convert(Type from, InterfaceType to, Value value) {
    return from.isInterface() ? value : memory.box(from, value);
  }

  @Override
  public Value assertion(InterfaceType from, Type asserted, Value iface) {
    Maps.Found found = test(from, asserted, iface);
    if (!found.present()) {
      throw RuntimePanic.ofAssertion(memory.dynamicType(iface), asserted);
    }
    return found.value();
  }

  @Override
  public Maps.Found test(InterfaceType from, Type asserted, Value iface) {
    Type dynamic = memory.dynamicType(iface);
    boolean ok =
        dynamic != null
            && (asserted.isInterface()
                ? dynamic.isAssignableTo(asserted)
                : dynamic.equals(asserted));
    return new Maps.Found(
        !ok
            ? memory.zero(asserted)
            : asserted.isInterface() ? iface : memory.unbox(asserted, iface),
        ok);
  }

  @Override
  public Entry method(InterfaceType type, Value iface, int position) {
    Type dynamic = memory.dynamicType(iface);
    if (dynamic == null) {
      throw new RuntimePanic("runtime error: invalid memory address or nil pointer dereference");
    }
    return new Entry(dynamic, type.methods().get(position).name());
  }
}
