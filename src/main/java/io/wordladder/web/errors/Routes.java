package io.wordladder.web.errors;

import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerMapping;

/** Tells the service's own routes from those of Spring and springdoc. */
public final class Routes {

    private Routes() {}

    /** The controller's method that answers a request, or null if none of ours does. */
    public static @Nullable HandlerMethod own(HttpServletRequest request) {
        Object handler = request.getAttribute(HandlerMapping.BEST_MATCHING_HANDLER_ATTRIBUTE);
        return handler instanceof HandlerMethod route && isOwn(route.getBeanType()) ? route : null;
    }

    /** Whether a controller, or the type of a request, is one of the service's own. */
    public static boolean isOwn(Class<?> type) {
        return type.getPackageName().startsWith("io.wordladder");
    }
}
