package org.goconform.guest.driver;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.goconform.guest.machine.Machine;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Moves numbers, booleans and functions between the evaluator and guest memory. */
final class Scalars {
  private static final int MOST_FUNCTIONS = 2 * Area.BYTES / Abi.WORD;

  private final Driver driver;
  private final Machine machine;

  /** In the guest a function points outside the heap, at the word of the slots with its number. */
  private final List<Value> functions = new ArrayList<>(List.of(Value.Func.NIL));

  private final IdentityHashMap<Value, Integer> pointers = new IdentityHashMap<>(2);

  Scalars(Driver driver) {
    this.driver = driver;
    this.machine = driver.machine();
    pointers.put(Value.Func.NIL, 0);
  }

  Value read(Type type, int at) {
    if (!(type.underlying() instanceof Basic basic)) {
      return function(machine.read32(at));
    }
    return switch (basic) {
      case BOOL -> Value.Bool.of(machine.read8(at) != 0);
      case INT8 -> new Value.Int((byte) machine.read8(at));
      case UINT8 -> new Value.Int(machine.read8(at));
      case INT16 -> new Value.Int((short) read16(at));
      case UINT16 -> new Value.Int(read16(at));
      case INT, INT32 -> new Value.Int(machine.read32(at));
      case UINT, UINT32, UINTPTR -> new Value.Int(Integer.toUnsignedLong(machine.read32(at)));
      case INT64, UINT64 -> new Value.Int(read64(at));
      case FLOAT32 -> new Value.Real(readFloat(at));
      case FLOAT64 -> new Value.Real(readDouble(at));
      case COMPLEX64 -> new Value.Complex(readFloat(at), readFloat(at + Float.BYTES));
      case COMPLEX128 -> new Value.Complex(readDouble(at), readDouble(at + Double.BYTES));
      case STRING -> throw new IllegalArgumentException("a string is not a scalar");
    };
  }

  void write(int size, int at, Value value) {
    if (value instanceof Value.Int number) {
      writeInteger(size, at, number.value());
    } else if (value instanceof Value.Bool) {
      machine.write8(at, value == Value.Bool.TRUE ? 1 : 0);
    } else if (value instanceof Value.Real real) {
      writeReal(size, at, real.value());
    } else if (value instanceof Value.Complex complex) {
      writeReal(size / 2, at, complex.real());
      writeReal(size / 2, at + size / 2, complex.imaginary());
    } else {
      machine.write32(at, pointers.computeIfAbsent(value, this::enrol));
    }
  }

  private int enrol(Value function) {
    if (functions.size() == MOST_FUNCTIONS) {
      throw new Halt(Ending.NOT_RUN, "the driver stores at most " + MOST_FUNCTIONS + " closures");
    }
    functions.add(function);
    return driver.regions().slots() + (functions.size() - 1) * Abi.WORD;
  }

  private Value function(int pointer) {
    int number = pointer == 0 ? 0 : (pointer - driver.regions().slots()) / Abi.WORD;
    if (number < 0 || number >= functions.size()) {
      throw new Halt(Ending.CRASHED, "a variable holds a function that the program never stored");
    }
    return functions.get(number);
  }

  private void writeInteger(int size, int at, long value) {
    if (size == Integer.BYTES) {
      machine.write32(at, (int) value);
    } else if (size == Long.BYTES) {
      driver.write64(at, value);
    } else {
      for (int i = 0; i < size; i++) {
        machine.write8(at + i, (int) (value >> (Byte.SIZE * i)));
      }
    }
  }

  private void writeReal(int size, int at, double value) {
    long bits =
        size == Float.BYTES
            ? Float.floatToRawIntBits((float) value)
            : Double.doubleToRawLongBits(value);
    writeInteger(size, at, bits);
  }

  private int read16(int at) {
    return machine.read8(at) | machine.read8(at + 1) << Byte.SIZE;
  }

  private long read64(int at) {
    return Integer.toUnsignedLong(machine.read32(at)) | (long) machine.read32(at + Abi.WORD) << 32;
  }

  private double readFloat(int at) {
    return Float.intBitsToFloat(machine.read32(at));
  }

  private double readDouble(int at) {
    return Double.longBitsToDouble(read64(at));
  }
}
