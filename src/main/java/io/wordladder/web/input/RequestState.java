package io.wordladder.web.input;

import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.FieldProblems;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * What the web layer keeps about a request beside its fields: its faults so far, and its budget. A controller method
 * gets either by declaring a parameter of its type.
 */
@Component
final class RequestState implements HandlerMethodArgumentResolver, WebMvcConfigurer {
    private static final String PROBLEMS = FieldProblems.class.getName();

    /** Spring gives a converter and a validator no request, so they find it by the thread. */
    static HttpServletRequest currentRequest() {
        return ((ServletRequestAttributes) RequestContextHolder.currentRequestAttributes()).getRequest();
    }

    static FieldProblems problemsOf(HttpServletRequest request) {
        if (request.getAttribute(PROBLEMS) instanceof FieldProblems known) {
            return known;
        }
        FieldProblems problems = new FieldProblems();
        request.setAttribute(PROBLEMS, problems);
        return problems;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean supportsParameter(MethodParameter argument) {
        return argument.getParameterType() == FieldProblems.class || argument.getParameterType() == RequestBudget.class;
    }

    @Override
    public Object resolveArgument(
            MethodParameter argument,
            @Nullable ModelAndViewContainer model,
            NativeWebRequest webRequest,
            @Nullable WebDataBinderFactory binders) {
        HttpServletRequest request = (HttpServletRequest) webRequest.getNativeRequest();
        return argument.getParameterType() == FieldProblems.class ? problemsOf(request) : RequestBudget.of(request);
    }
}
