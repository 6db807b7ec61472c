package automa.rulebook;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Stops a rule that loops for ever, which neither a halt nor an interrupt would. */
public final class Deadline {
  private static final long NANOS = Duration.ofSeconds(5).toNanos();
  private static final ThreadLocal<@Nullable Long> END = new ThreadLocal<>();

  /** An Error, so that a rule's own catch (Exception e) cannot swallow it. */
  static final class Passed extends StackOverflowError {
    private static final long serialVersionUID = 1L;
  }

  private Deadline() {}

  /** Starts the clock; false if a session further out has started it already. */
  static boolean start() {
    if (END.get() != null) {
      return false;
    }
    END.set(System.nanoTime() + NANOS);
    return true;
  }

  static void end() {
    END.set(null);
  }

  /** Public because the compiled rules call it. */
  public static void check() {
    Long end = END.get();
    if (end != null && System.nanoTime() - end > 0) {
      throw new Passed();
    }
  }

  /** Rewrites compiled rules. Apart, so that a start from the cache never loads ASM. */
  static final class Weaver extends ClassVisitor {
    private Weaver(ClassWriter writer) {
      super(Opcodes.ASM9, writer);
    }

    /** The class with a check before each backward jump. */
    static byte[] guard(byte[] compiled) {
      ClassWriter writer = new ClassWriter(0);
      new ClassReader(compiled).accept(new Weaver(writer), 0);
      return writer.toByteArray();
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      return new MethodVisitor(
          api, super.visitMethod(access, name, descriptor, signature, exceptions)) {
        private final Set<Label> behind = new HashSet<>();

        @Override
        public void visitLabel(Label label) {
          behind.add(label);
          super.visitLabel(label);
        }

        @Override
        public void visitJumpInsn(int opcode, Label label) {
          if (behind.contains(label)) {
            visitMethodInsn(
                Opcodes.INVOKESTATIC, Type.getInternalName(Deadline.class), "check", "()V", false);
          }
          super.visitJumpInsn(opcode, label);
        }
      };
    }
  }
}
