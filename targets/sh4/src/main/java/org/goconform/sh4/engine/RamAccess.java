package org.goconform.sh4.engine;

import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.I2B;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.POP;

import java.lang.reflect.Field;
import java.nio.ByteOrder;
import org.goconform.sh4.cpu.Ram;

/**
 * How translated code reaches into the array of {@link Ram}, once it has checked the address. The
 * byte offset is given as code that pushes a number, and a constant to add to that.
 */
public enum RamAccess {
  /** Array instructions. The JVM checks each index again, and a byte is part of a word. */
  PORTABLE {
    @Override
    void prepare(Code code) {}

    @Override
    void loadRegister(Code code, int register) {
      code.object(Code.STATE).push(register).op(IALOAD);
    }

    @Override
    void storeRegister(Code code, int register, int local) {
      code.object(Code.STATE).push(register).get(local).op(IASTORE);
    }

    @Override
    void load(Code code, int size, Runnable base, long offset) {
      word(code, base, offset).op(IALOAD);
      if (size < 4) {
        shift(code, base, offset).op(ISHR, size == 2 ? I2S : I2B);
      }
    }

    @Override
    void store(Code code, int size, Runnable base, long offset, Runnable value) {
      word(code, base, offset);
      if (size == 4) {
        value.run();
      } else {
        int mask = size == 2 ? 0xFFFF : 0xFF;
        shift(code.op(DUP2, IALOAD).push(mask), base, offset).op(ISHL).push(-1).op(IXOR, IAND);
        value.run();
        shift(code.push(mask).op(IAND), base, offset).op(ISHL, IOR);
      }
      code.op(IASTORE);
    }

    private Code word(Code code, Runnable base, long offset) {
      code.object(Code.STATE);
      base.run();
      return code.add((int) offset).push(2).op(IUSHR);
    }

    private Code shift(Code code, Runnable base, long offset) {
      base.run();
      return code.add((int) offset & 3).push(3).op(ISHL);
    }
  },

  /** {@code sun.misc.Unsafe} on the same array, which makes each access one machine instruction. */
  DIRECT {
    @Override
    void prepare(Code code) {
      code.out.visitFieldInsn(
          GETSTATIC, "org/goconform/sh4/engine/RamAccess$Direct", "UNSAFE", "Ljava/lang/Object;");
      code.out.visitTypeInsn(CHECKCAST, UNSAFE_CLASS);
      code.out.visitVarInsn(ASTORE, Code.UNSAFE);
      // Unless it knows that the array is not null, the JIT allows for a raw address, at a cost.
      code.object(Code.STATE).op(ARRAYLENGTH, POP);
    }

    @Override
    void loadRegister(Code code, int register) {
      get(registerAddress(code, register), 4);
    }

    @Override
    void storeRegister(Code code, int register, int local) {
      put(registerAddress(code, register).get(local), 4);
    }

    private Code registerAddress(Code code, int register) {
      code.object(Code.UNSAFE)
          .object(Code.STATE)
          .out
          .visitLdcInsn(Direct.FIRST_ELEMENT + 4L * register);
      return code;
    }

    @Override
    void load(Code code, int size, Runnable base, long offset) {
      address(code, base, offset);
      get(code, size);
    }

    private void get(Code code, int size) {
      code.out.visitMethodInsn(
          INVOKEVIRTUAL, UNSAFE_CLASS, GETTERS[size / 2], GETTER_TYPES[size / 2], false);
    }

    @Override
    void store(Code code, int size, Runnable base, long offset, Runnable value) {
      address(code, base, offset);
      value.run();
      put(code, size);
    }

    private void put(Code code, int size) {
      code.out.visitMethodInsn(
          INVOKEVIRTUAL, UNSAFE_CLASS, PUTTERS[size / 2], PUTTER_TYPES[size / 2], false);
    }

    private void address(Code code, Runnable base, long offset) {
      code.object(Code.UNSAFE).object(Code.STATE);
      base.run();
      code.op(I2L).out.visitLdcInsn(Direct.FIRST_ELEMENT + offset);
      code.op(LADD);
    }
  };

  private static final String UNSAFE_CLASS = "sun/misc/Unsafe";
  private static final String[] GETTERS = {"getByte", "getShort", "getInt"};
  private static final String[] GETTER_TYPES = {
    "(Ljava/lang/Object;J)B", "(Ljava/lang/Object;J)S", "(Ljava/lang/Object;J)I"
  };
  private static final String[] PUTTERS = {"putByte", "putShort", "putInt"};
  private static final String[] PUTTER_TYPES = {
    "(Ljava/lang/Object;JB)V", "(Ljava/lang/Object;JS)V", "(Ljava/lang/Object;JI)V"
  };

  /** From this release on, the JVM warns of {@code Unsafe} unless an option allows it. */
  private static final int WARNING_RELEASE = 24;

  /** The faster one, wherever the JVM offers it without complaint. */
  public static RamAccess best() {
    String permission =
        System.getProperty(
            "sun.misc.unsafe.memory.access",
            Runtime.version().feature() < WARNING_RELEASE ? "allow" : "warn");
    boolean present = ModuleLayer.boot().findModule("jdk.unsupported").isPresent();
    return present
            && permission.equals("allow")
            && ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN
        ? DIRECT
        : PORTABLE;
  }

  abstract void prepare(Code code);

  abstract void loadRegister(Code code, int register);

  abstract void storeRegister(Code code, int register, int local);

  abstract void load(Code code, int size, Runnable base, long offset);

  abstract void store(Code code, int size, Runnable base, long offset, Runnable value);

  /** Loaded only when it is used. */
  static final class Direct {
    static final Object UNSAFE = field("theUnsafe");
    static final int FIRST_ELEMENT = (Integer) field("ARRAY_INT_BASE_OFFSET");

    private Direct() {}

    private static Object field(String name) {
      try {
        Field field = Class.forName("sun.misc.Unsafe").getDeclaredField(name);
        field.setAccessible(true);
        return field.get(null);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("sun.misc.Unsafe lacks " + name, e);
      }
    }
  }
}
