package automa.drools;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.BaseStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes compiled rules check their deadline in every method, loop and stream. */
final class DeadlineWeaver extends MethodVisitor {
  private static final String DEADLINE = Type.getInternalName(Deadline.class);
  private static final String ERROR = Type.getInternalName(Error.class);
  private static final String WRAPPER = Type.getInternalName(RuntimeException.class);
  private static final Type STREAM = Type.getType(BaseStream.class);

  private final Set<Label> behind = new HashSet<>();
  private final Label start = new Label();
  private final boolean calledByDrools;

  private DeadlineWeaver(MethodVisitor writer, boolean calledByDrools) {
    super(Opcodes.ASM9, writer);
    this.calledByDrools = calledByDrools;
  }

  static byte[] guard(byte[] compiled) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    ClassVisitor weaver =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            // Each test and consequence is a lambda, or the method of an object that stands for
            // one.
            boolean lambda = (access & Opcodes.ACC_SYNTHETIC) != 0;
            boolean ofObject = (access & Opcodes.ACC_STATIC) == 0 && !name.equals("<init>");
            return new DeadlineWeaver(
                super.visitMethod(access, name, descriptor, signature, exceptions),
                lambda || ofObject);
          }
        };
    new ClassReader(compiled).accept(weaver, 0);
    return writer.toByteArray();
  }

  @Override
  public void visitCode() {
    super.visitCode();
    super.visitLabel(start);
    call("check");
  }

  @Override
  public void visitLabel(Label label) {
    behind.add(label);
    super.visitLabel(label);
  }

  @Override
  public void visitJumpInsn(int opcode, Label label) {
    if (behind.contains(label)) {
      call("check");
    }
    super.visitJumpInsn(opcode, label);
  }

  @Override
  public void visitInsn(int opcode) {
    if (calledByDrools && opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      call("checkNotStopped");
    }
    super.visitInsn(opcode);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean onInterface) {
    super.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
    Type result = Type.getReturnType(descriptor);
    if (result.getClassName().matches("java\\.util\\.stream\\.\\w*Stream")) {
      String passesOn = Type.getMethodDescriptor(STREAM, STREAM);
      super.visitMethodInsn(Opcodes.INVOKESTATIC, DEADLINE, "checked", passesOn, false);
      super.visitTypeInsn(Opcodes.CHECKCAST, result.getInternalName());
    }
  }

  /**
   * Drools says which rule threw an exception but not an error, so each error is wrapped in one.
   */
  @Override
  public void visitMaxs(int stack, int locals) {
    if (calledByDrools) {
      Label handler = new Label();
      super.visitTryCatchBlock(start, handler, handler, ERROR);
      super.visitLabel(handler);
      super.visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {ERROR});
      super.visitTypeInsn(Opcodes.NEW, WRAPPER);
      super.visitInsn(Opcodes.DUP_X1);
      super.visitInsn(Opcodes.SWAP);
      super.visitMethodInsn(
          Opcodes.INVOKESPECIAL, WRAPPER, "<init>", "(Ljava/lang/Throwable;)V", false);
      super.visitInsn(Opcodes.ATHROW);
    }
    super.visitMaxs(stack, locals);
  }

  private void call(String check) {
    super.visitMethodInsn(Opcodes.INVOKESTATIC, DEADLINE, check, "()V", false);
  }
}
