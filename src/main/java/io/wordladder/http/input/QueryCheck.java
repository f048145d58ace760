package io.wordladder.http.input;

import io.wordladder.http.HttpSettings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Arrays;
import java.util.List;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Sets up the {@link QueryReader}, and refuses a query on those of the application's routes that take none. */
@Configuration(proxyBeanMethods = false)
class QueryCheck implements WebMvcConfigurer, HandlerInterceptor {
    private final HttpSettings settings;

    QueryCheck(HttpSettings settings) {
        this.settings = settings;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new QueryReader(settings));
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getQueryString() != null
                && handler instanceof HandlerMethod method
                && method.getBeanType().getPackageName().equals(settings.controllerPackage())
                && Arrays.stream(method.getMethodParameters())
                        .noneMatch(argument -> argument.hasParameterAnnotation(Query.class))) {
            request.getParameterMap()
                    .keySet()
                    .forEach(name -> QueryReader.reportUnknown(name, "this route takes none"));
            FieldProblems.ofThisRequest().refuseIfAny();
        }
        return true;
    }
}
