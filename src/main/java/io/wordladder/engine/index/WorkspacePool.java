package io.wordladder.engine.index;

import io.wordladder.engine.model.Budget;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A graph's idle workspaces. A request that makes many searches gets the same one each time if it can, since its
 * processor's cache still holds that one.
 */
final class WorkspacePool {
    /** An empty slot holds null. A ThreadLocal would not do, since each request has a new virtual thread. */
    private final AtomicReferenceArray<@Nullable Workspace> slots = new AtomicReferenceArray<>(Workspace.MOST_IDLE);

    /** Takes the workspace that this budget's request last used, or else any. Returns null if none is idle. */
    @Nullable
    Workspace take(Budget user) {
        Workspace own = takeFirst(idle -> user.equals(idle.lastUser));
        return own != null ? own : takeFirst(idle -> true);
    }

    private @Nullable Workspace takeFirst(Predicate<Workspace> isWanted) {
        for (int slot = 0; slot < slots.length(); slot++) {
            Workspace idle = slots.get(slot);
            if (idle != null && isWanted.test(idle) && slots.compareAndSet(slot, idle, null)) {
                return idle;
            }
        }
        return null;
    }

    /** Keeps a clean workspace if there is room. */
    void offer(Workspace workspace) {
        for (int slot = 0; slot < slots.length(); slot++) {
            if (slots.get(slot) == null && slots.compareAndSet(slot, null, workspace)) {
                return;
            }
        }
    }
}
