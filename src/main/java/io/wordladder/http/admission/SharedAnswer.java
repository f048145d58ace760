package io.wordladder.http.admission;

import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Refusal;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An answer that one request is working out, and that others may wait for. */
final class SharedAnswer {
    final Object question;

    /** Whether its request has finished the work or given it up. The {@link AdmissionQueue} guards this. */
    boolean ended;

    private volatile @Nullable Supplier<Object> outcome;

    SharedAnswer(Object question) {
        this.question = question;
    }

    /** Does the work, and notes its result or its refusal. */
    <T> T workOut(Supplier<T> work) {
        try {
            T result = work.get();
            outcome = () -> result;
            return result;
        } catch (Refusal refusal) {
            // That one request was turned away says nothing about the others.
            if (refusal.code() != ErrorCode.BUSY) {
                outcome = () -> {
                    throw refusal;
                };
            }
            throw refusal;
        }
    }

    /** Gives the result or throws the refusal. It is null if the work has not come to an end. */
    @Nullable
    Supplier<Object> outcome() {
        return outcome;
    }
}
