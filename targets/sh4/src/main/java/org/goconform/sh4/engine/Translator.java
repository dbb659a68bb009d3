package org.goconform.sh4.engine;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.lang.invoke.MethodHandles;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.goconform.sh4.cpu.Ram;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Turns the guest code from one entry point into a JVM class. */
final class Translator {
  /** The most instructions in a region. It can pass this by one delay slot. */
  static final int REGION_SIZE = 400;

  /** HotSpot compiles no method over 8,000 bytes, and counts what it inlines against that too. */
  private static final int METHOD_BYTES = 7400;

  private final Ram.Layout layout;
  private final IntUnaryOperator memory;
  private final Profile profile;
  private final IntPredicate watched;

  Translator(Ram.Layout layout, IntUnaryOperator memory, Profile profile, IntPredicate watched) {
    this.layout = layout;
    this.memory = memory;
    this.profile = profile;
    this.watched = watched;
  }

  Translation translate(int entry) {
    for (int limit = REGION_SIZE; ; ) {
      var source = new Source(layout, memory);
      var builder = new GraphBuilder(source, profile, watched, limit);
      Node start = builder.build(entry);
      ClassWriter type = regionClass(entry);
      MethodVisitor method = type.visitMethod(0, "run", Code.RUN_TYPE, null, null);
      new MethodWriter(new Code(method), source, builder.size()).write(start);
      var end = new Label();
      method.visitLabel(end);
      if (end.getOffset() <= METHOD_BYTES) {
        method.visitMaxs(0, 0);
        return new Translation(entry, instantiate(type.toByteArray()), source.words());
      }
      limit = builder.size() * (METHOD_BYTES * 9 / 10) / end.getOffset();
    }
  }

  private static ClassWriter regionClass(int entry) {
    var type = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    type.visit(
        V17,
        ACC_FINAL | ACC_SUPER,
        Code.REGION_CLASS.concat(Integer.toHexString(entry)),
        null,
        Code.REGION_CLASS,
        null);
    MethodVisitor constructor = type.visitMethod(0, "<init>", "()V", null, null);
    constructor.visitVarInsn(ALOAD, 0);
    constructor.visitMethodInsn(INVOKESPECIAL, Code.REGION_CLASS, "<init>", "()V", false);
    constructor.visitInsn(RETURN);
    constructor.visitMaxs(0, 0);
    return type;
  }

  /** A hidden class is unloaded once no board or cache refers to it. */
  private static Region instantiate(byte[] bytes) {
    try {
      Class<?> type = MethodHandles.lookup().defineHiddenClass(bytes, true).lookupClass();
      return (Region) type.getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load translated code", e);
    }
  }
}
