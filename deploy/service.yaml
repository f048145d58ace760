apiVersion: v1
kind: Service
metadata:
  name: word-ladder
spec:
  selector:
    app.kubernetes.io/name: word-ladder
  ports:
    - name: http
      port: 80
      targetPort: http
