package io.wordladder.web.admission;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.webmvc.autoconfigure.WebMvcRegistrations;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import org.springframework.web.servlet.mvc.method.annotation.ServletInvocableHandlerMethod;

/** Has Spring call each controller method that takes a {@link RequestBudget} through {@link RequestBudget#admit}. */
@Component
class AdmittedHandlers implements WebMvcRegistrations {
    @Override
    public RequestMappingHandlerAdapter getRequestMappingHandlerAdapter() {
        return new RequestMappingHandlerAdapter() {
            @Override
            protected ServletInvocableHandlerMethod createInvocableHandlerMethod(HandlerMethod method) {
                return new AdmittedMethod(method);
            }
        };
    }

    private static final class AdmittedMethod extends ServletInvocableHandlerMethod {
        AdmittedMethod(HandlerMethod method) {
            super(method);
        }

        @Override
        protected @Nullable Object doInvoke(@Nullable Object... arguments) throws Exception {
            for (Object argument : arguments) {
                if (argument instanceof RequestBudget budget) {
                    return budget.admit(() -> super.doInvoke(arguments));
                }
            }
            return super.doInvoke(arguments);
        }
    }
}
