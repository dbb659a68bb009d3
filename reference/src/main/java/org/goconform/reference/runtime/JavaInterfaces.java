package org.goconform.reference.runtime;

import java.util.HashMap;
import java.util.Map;
import org.goconform.reference.values.Values;
import org.goconform.spec.runtime.Interfaces;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.Memory;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Interfaces, which need no tables here: each holds its dynamic type, whatever its own is. */
final class JavaInterfaces implements Interfaces {
  private record Pair(Type dynamic, InterfaceType iface) {}

  private final Memory memory;
  private final Map<Pair, Boolean> implemented = new HashMap<>();

  JavaInterfaces(Memory memory) {
    this.memory = memory;
  }

  @Override
  public Value convert(Type from, InterfaceType to, Value value) {
    return from.isInterface() ? value : memory.box(from, value);
  }

  @Override
  public Value assertion(Type from, Type asserted, Value iface) {
    Value content = content(asserted, iface);
    if (content == null) {
      throw RuntimePanic.ofAssertion(from, memory.dynamicType(iface), asserted);
    }
    return content;
  }

  @Override
  public Maps.Found test(InterfaceType from, Type asserted, Value iface) {
    Value content = content(asserted, iface);
    return new Maps.Found(content == null ? memory.zero(asserted) : content, content != null);
  }

  @Override
  public Entry method(InterfaceType type, Value iface, int position) {
    if (!(iface instanceof Data.Boxed boxed)) {
      throw Values.nilDereference();
    }
    return new Entry(boxed.type(), type.methods().get(position).name());
  }

  private @Nullable Value content(Type asserted, Value iface) {
    if (!(iface instanceof Data.Boxed boxed)) {
      return null;
    }
    if (asserted.underlying() instanceof InterfaceType wanted) {
      return wanted.methods().isEmpty() || isImplemented(boxed.type(), wanted) ? iface : null;
    }
    return asserted.equals(boxed.type()) ? boxed.value() : null;
  }

  private boolean isImplemented(Type dynamic, InterfaceType iface) {
    return implemented.computeIfAbsent(
        new Pair(dynamic, iface), pair -> Selection.missing(dynamic, iface) == null);
  }
}
