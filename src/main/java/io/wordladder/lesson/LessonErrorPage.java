package io.wordladder.lesson;

import io.wordladder.sheet.Templates;
import io.wordladder.web.errors.Problems;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;

/** Shows a teacher's browser the form again with the message. Other callers get the usual problem detail. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class LessonErrorPage implements HandlerExceptionResolver {
    private final Problems problems;

    LessonErrorPage(Problems problems) {
        this.problems = problems;
    }

    @Override
    public @Nullable ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception failure) {
        if (!(handler instanceof HandlerMethod route)
                || route.getBeanType() != LessonSheetController.class
                || !prefersHtml(request)) {
            return null;
        }
        problems.send(
                failure,
                request,
                response,
                refusal -> Templates.pageWithOnly(
                        LessonForm.withMistake(parameters(request), refusal), LessonForm.PAGE_TITLE));
        return new ModelAndView();
    }

    /** Spring has chosen this route for the Accept header, so the header is well formed. */
    private static boolean prefersHtml(HttpServletRequest request) {
        return MediaType.parseMediaTypes(Collections.list(request.getHeaders(HttpHeaders.ACCEPT))).stream()
                .max(Comparator.comparingDouble(MediaType::getQualityValue).thenComparing(MediaType::isConcrete))
                .filter(MediaType.TEXT_HTML::equalsTypeAndSubtype)
                .isPresent();
    }

    private static Map<String, String[]> parameters(HttpServletRequest request) {
        try {
            return request.getParameterMap();
        } catch (InvalidParameterException theMistakeItself) {
            return Map.of();
        }
    }
}
