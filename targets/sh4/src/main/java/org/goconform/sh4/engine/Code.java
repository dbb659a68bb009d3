package org.goconform.sh4.engine;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.SWAP;

import java.util.ArrayList;
import java.util.List;
import org.goconform.sh4.cpu.Datapath.Routine;
import org.goconform.sh4.cpu.OrdinaryFloats;
import org.goconform.sh4.cpu.Registers;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The bytecode of a region's method, and the layout of its local variables. */
final class Code {
  // The first four have the shortest bytecodes. UNSAFE and SITE take over from arguments.
  static final int UNSAFE = 0;
  static final int STATE = 1;
  static final int DISPATCHER = 2;
  static final int SITE = 3;
  static final int DEPTH = 4;
  static final int TARGET = 5;
  static final int COMPARED = 6;
  private static final int FIRST_REGISTER = 8;
  static final int FIRST_TEMPORARY = FIRST_REGISTER + Registers.SR;

  static final String DISPATCHER_CLASS = "org/goconform/sh4/engine/Dispatcher";
  static final String REGION_CLASS = "org/goconform/sh4/engine/Region";
  static final String RUN_TYPE = "([IL" + DISPATCHER_CLASS + ";II)I";

  static final String CPU_CLASS = "org/goconform/sh4/cpu/Cpu";
  static final String ROUTINES_FIELD = "routines";
  static final String ROUTINES_TYPE = "[Ljava/lang/Object;";

  final MethodVisitor out;

  /** What the class's static field must hold. */
  final List<Routine> routines = new ArrayList<>();

  private final String owner;
  private final RamAccess access;

  Code(RamAccess access, String owner, MethodVisitor out) {
    this.access = access;
    this.owner = owner;
    this.out = out;
  }

  static boolean hasLocal(int register) {
    return register < Registers.SR;
  }

  static int local(int register) {
    return FIRST_REGISTER + register;
  }

  Code op(int... opcodes) {
    for (int opcode : opcodes) {
      out.visitInsn(opcode);
    }
    return this;
  }

  Code push(int value) {
    if (value >= -1 && value <= 5) {
      out.visitInsn(ICONST_0 + value);
    } else if (value == (short) value) {
      out.visitIntInsn(value == (byte) value ? BIPUSH : SIPUSH, value);
    } else {
      out.visitLdcInsn(value);
    }
    return this;
  }

  Code add(int value) {
    return value == 0 ? this : push(value).op(IADD);
  }

  Code get(int local) {
    out.visitVarInsn(ILOAD, local);
    return this;
  }

  Code set(int local) {
    out.visitVarInsn(ISTORE, local);
    return this;
  }

  Code object(int local) {
    out.visitVarInsn(ALOAD, local);
    return this;
  }

  Code jump(int opcode, Label label) {
    out.visitJumpInsn(opcode, label);
    return this;
  }

  Code mark(Label label) {
    out.visitLabel(label);
    return this;
  }

  Code callDispatcher(String name, String type) {
    out.visitMethodInsn(INVOKEVIRTUAL, DISPATCHER_CLASS, name, type, false);
    return this;
  }

  Code cpu() {
    object(DISPATCHER)
        .out
        .visitFieldInsn(Opcodes.GETFIELD, DISPATCHER_CLASS, "cpu", "L" + CPU_CLASS + ";");
    return this;
  }

  /** Takes the CPU from the stack. With a call site to itself, a routine inlines. */
  void callRoutine(Routine routine, int word) {
    out.visitFieldInsn(Opcodes.GETSTATIC, owner, ROUTINES_FIELD, ROUTINES_TYPE);
    push(routines.size()).op(Opcodes.AALOAD, SWAP).push(word);
    out.visitMethodInsn(
        Opcodes.INVOKEINTERFACE,
        "org/goconform/sh4/cpu/Datapath$Routine",
        "run",
        "(L" + CPU_CLASS + ";I)V",
        true);
    routines.add(routine);
  }

  /** Leaves on the stack whether it has done its work. Being a constant, it inlines unguarded. */
  Code callShortcut(OrdinaryFloats shortcut, int word) {
    String type = "org/goconform/sh4/cpu/OrdinaryFloats";
    out.visitFieldInsn(Opcodes.GETSTATIC, type, shortcut.name(), "L" + type + ";");
    object(STATE).push(word).out.visitMethodInsn(INVOKEVIRTUAL, type, "run", "([II)Z", false);
    return this;
  }

  Code getFiled(int register) {
    access.loadRegister(this, register);
    return this;
  }

  /** Takes a value from the stack to a register. {@link #SITE} is free between checks. */
  void setRegister(int register) {
    if (hasLocal(register)) {
      set(local(register));
    } else {
      access.storeRegister(set(SITE), register, SITE);
    }
  }

  /** Copies a set of registers from the register file to their locals. */
  Code loadRegisters(int mask) {
    for (int rest = mask; rest != 0; rest ^= Integer.highestOneBit(rest)) {
      int register = highest(rest);
      access.loadRegister(this, register);
      set(local(register));
    }
    return this;
  }

  Code storeRegisters(int mask) {
    for (int rest = mask; rest != 0; rest ^= Integer.highestOneBit(rest)) {
      int register = highest(rest);
      access.storeRegister(this, register, local(register));
    }
    return this;
  }

  /** Taking the highest index first makes the JVM's other bounds checks redundant. */
  private static int highest(int mask) {
    return 31 - Integer.numberOfLeadingZeros(mask);
  }

  Code rotateRight(int count) {
    return op(DUP).push(count).op(IUSHR, SWAP).push(-count).op(ISHL, IOR);
  }
}
