package org.goconform.guest.driver;

import static org.goconform.guest.driver.GuestMemory.isTrue;
import static org.goconform.guest.driver.Values.at;

import java.util.Objects;
import org.goconform.guest.machine.Extension;
import org.goconform.spec.runtime.Interfaces;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.UnsafePointer;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * Interfaces in the guest. Where gccgo only compares two descriptors in line, the host does. On a
 * runtime that cannot make method tables every interface is an empty one, which is enough for a
 * program whose only method is that of a recovered run-time error.
 */
final class GuestInterfaces implements Interfaces {
  private final Values values;
  private final GuestMemory memory;
  private final Driver driver;
  private final Types types;

  GuestInterfaces(Values values, GuestMemory memory) {
    this.values = values;
    this.memory = memory;
    this.driver = values.driver();
    this.types = values.types();
  }

  @Override
  public Value convert(Type from, InterfaceType to, Value value) {
    if (from.underlying() instanceof InterfaceType source) {
      if (source.equals(to)) {
        return value;
      }
      Value empty = withoutTable(source, value);
      return isTabled(to) ? withTable(Op.REQUIRE_TABLE, to, empty) : empty;
    }
    Value boxed = memory.box(from, value);
    if (isTabled(to)) {
      driver.machine().write32(at(boxed), types.dynamic().table(from, to));
    } else if (!to.methods().isEmpty()) {
      refuseMethods(from);
    }
    return boxed;
  }

  @Override
  public Value assertion(Type operand, Type asserted, Value iface) {
    InterfaceType from = (InterfaceType) operand.underlying();
    if (asserted.underlying() instanceof InterfaceType to && isTabled(to)) {
      return withTable(Op.ASSERT_TABLE, to, withoutTable(from, iface));
    }
    Value content = matched(from, asserted, iface);
    if (content == null) {
      throw RuntimePanic.ofAssertion(operand, memory.dynamicType(iface), asserted);
    }
    return content;
  }

  @Override
  public Maps.Found test(InterfaceType from, Type asserted, Value iface) {
    Checked call = Checked.of(isTabled(from), asserted);
    if (driver.lacks(call.entryPoint)
        || (Kind.of(asserted) == Kind.TABLED && !driver.hasTables())) {
      return found(asserted, matched(from, asserted, iface));
    }
    GuestType guest = types.of(asserted);
    int result = values.destination(guest, 0);
    driver.descriptor(
        types.dynamic().descriptor(asserted.isInterface() ? asserted.underlying() : asserted));
    boolean ok = isTrue(driver.call(call.op, result, at(iface)));
    return new Maps.Found(values.adopt(asserted, guest, result), ok);
  }

  @Override
  public Maps.Found match(InterfaceType from, Type listed, Value iface) {
    if (!(listed.underlying() instanceof InterfaceType to && isTabled(to))) {
      return found(listed, matched(from, listed, iface));
    }
    Value empty = withoutTable(from, iface);
    driver.descriptor(types.dynamic().descriptor(to));
    boolean ok = isTrue(driver.call(Op.IMPLEMENTS, at(empty), 0));
    return found(listed, ok ? withTable(Op.ASSERT_TABLE, to, empty) : null);
  }

  @Override
  public Entry method(InterfaceType type, Value iface, int position) {
    if (isTabled(type)) {
      return types.dynamic().method(driver.call(Op.METHOD_AT, at(iface), position));
    }
    driver.call(Op.CHECK_NIL, at(iface), 0);
    return new Entry(
        Objects.requireNonNull(memory.dynamicType(iface)), type.methods().get(position).name());
  }

  private boolean isTabled(InterfaceType type) {
    return !type.methods().isEmpty() && driver.hasTables();
  }

  private Value withoutTable(InterfaceType from, Value iface) {
    return isTabled(from) ? values.result(Kind.INTERFACE, Op.DROP_TABLE, at(iface), 0, 0) : iface;
  }

  private Value withTable(Op op, InterfaceType to, Value empty) {
    driver.descriptor(types.dynamic().descriptor(to));
    return values.result(Kind.TABLED, op, at(empty), 0, 0);
  }

  /** The result of an assertion that needs no table; null if it does not hold. */
  private @Nullable Value matched(InterfaceType from, Type asserted, Value iface) {
    Type dynamic = memory.dynamicType(iface);
    if (dynamic == null) {
      return null;
    }
    if (!(asserted.underlying() instanceof InterfaceType to)) {
      return asserted.equals(dynamic) ? memory.unbox(asserted, iface) : null;
    }
    if (!to.methods().isEmpty()) {
      refuseMethods(dynamic);
    }
    return Selection.missing(dynamic, to) == null ? withoutTable(from, iface) : null;
  }

  /** Only the runtime may look for a method, unless the type is the host's own. */
  private void refuseMethods(Type dynamic) {
    if (!dynamic.equals(Named.RUNTIME_ERROR) && !Selection.methodSet(dynamic).isEmpty()) {
      throw Extension.lacking(Extension.TABLES.symbols().stream().filter(driver::lacks).toList());
    }
  }

  private Maps.Found found(Type asserted, @Nullable Value content) {
    return new Maps.Found(content == null ? memory.zero(asserted) : content, content != null);
  }

  /** The forms of an assertion with two results. */
  private enum Checked {
    E2E(Op.EMPTY_TO_EMPTY, "runtime.ifaceE2E2"),
    I2E(Op.TABLED_TO_EMPTY, "runtime.ifaceI2E2"),
    E2I(Op.EMPTY_TO_TABLED, "runtime.ifaceE2I2"),
    I2I(Op.TABLED_TO_TABLED, "runtime.ifaceI2I2"),
    E2P(Op.EMPTY_TO_POINTER, "runtime.ifaceE2T2P"),
    I2P(Op.TABLED_TO_POINTER, "runtime.ifaceI2T2P"),
    E2T(Op.EMPTY_TO_VALUE, "runtime.ifaceE2T2"),
    I2T(Op.TABLED_TO_VALUE, "runtime.ifaceI2T2");

    final Op op;
    final String entryPoint;

    Checked(Op op, String entryPoint) {
      this.op = op;
      this.entryPoint = entryPoint;
    }

    static Checked of(boolean tabled, Type asserted) {
      Type to = asserted.underlying();
      if (to instanceof InterfaceType iface) {
        return iface.methods().isEmpty() ? (tabled ? I2E : E2E) : (tabled ? I2I : E2I);
      }
      boolean pointer = to instanceof PointerType || to == UnsafePointer.TYPE;
      return pointer ? (tabled ? I2P : E2P) : (tabled ? I2T : E2T);
    }
  }
}
